"""The run of play, which every kind of incident rests on."""
