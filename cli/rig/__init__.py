"""What `check` says about a rig."""
