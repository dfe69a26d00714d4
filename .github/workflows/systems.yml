# Installs with run.py on Windows and macOS, as a teacher would, then runs the tests. It has not been run on GitHub.
name: Windows and macOS

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  smoke:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, macos-15-intel]
        python: ["3.11", "3.14"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py check sniggle
      - run: python run.py simulate pegs --games 4 --workers 2 --json
      - run: python run.py worksheet sniggle --seed 1 --lang fr --output worksheet.html
      - run: python run.py test
