from cudarig.cli.program import main

main()
