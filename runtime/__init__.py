"""The two drivers of the stages: one process, or services on Redis streams."""
