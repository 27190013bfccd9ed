"""The site: a folder for each feature, and the models that they share."""
