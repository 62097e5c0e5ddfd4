# Merged into the API and the desk, which alone hold the tokens and the certificate.
apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    spec:
      containers:
        - name: touchline
          env:
            - {name: TOUCHLINE_TOKENS, value: /secrets/tokens/tokens.csv}
            - {name: TOUCHLINE_TLS_CERT, value: /secrets/tls/tls.crt}
            - {name: TOUCHLINE_TLS_KEY, value: /secrets/tls/tls.key}
          volumeMounts:
            - {name: tokens, mountPath: /secrets/tokens, readOnly: true}
            - {name: tls, mountPath: /secrets/tls, readOnly: true}
      volumes:
        - {name: tokens, secret: {secretName: touchline-tokens}}
        - {name: tls, secret: {secretName: touchline-tls}}
