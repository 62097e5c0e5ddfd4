"""The loops that take work from the streams and the outbox, and give it to the stages."""
