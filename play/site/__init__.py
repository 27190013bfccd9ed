"""What any page needs: the visitor, the page frame, languages, limits, refusals and paging."""
