from twentyfour.cli import main

main(prog_name="twentyfour")
