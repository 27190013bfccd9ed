"""What is typed into a score pad."""
