"""The benchmark's instruments, for a persona of your own."""
