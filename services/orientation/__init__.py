"""Says which way each player faces, from a small picture of them."""
