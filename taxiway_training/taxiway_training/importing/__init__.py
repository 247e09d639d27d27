"""From a user's images and labels, and a short description of them, to a dataset."""
