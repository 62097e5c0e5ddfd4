"""The pitch, its markings, the ends and the teams, as the Laws give them."""
