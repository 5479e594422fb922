from zebradoodle_cli import _main

if __name__ == "__main__":
    _main()
