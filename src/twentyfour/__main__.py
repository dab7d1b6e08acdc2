from twentyfour.cli import main

main()
