"""Video, pictures, colours, nets and bodies in a picture."""
