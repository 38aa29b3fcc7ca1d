from charbench.cli import main

main()
