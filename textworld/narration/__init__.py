"""Events to words, as far as the player could know them."""
