"""Parts of the recap, drift, fights and dice pages."""
