"""The officials' own calls, against the evidence."""
