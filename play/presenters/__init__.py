"""Display data for templates: plain values from one seat's view, never a model instance."""
