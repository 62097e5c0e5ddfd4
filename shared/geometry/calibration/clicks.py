def fit_clicks(*a):
    raise NotImplementedError
