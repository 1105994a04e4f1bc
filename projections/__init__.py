"""What readers see: tables derived from the events, and the queries over them."""
