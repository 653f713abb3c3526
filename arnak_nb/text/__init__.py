"""All words shown to people, in English and Turkish."""
