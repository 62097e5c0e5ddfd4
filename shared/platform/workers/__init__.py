"""The loops that take work from the streams and from Celery, and give it to the stages."""
