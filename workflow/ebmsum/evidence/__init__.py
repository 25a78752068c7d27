"""What a record says about its study: design, size, standing and stance."""
