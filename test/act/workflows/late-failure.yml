name: late-failure
on: push
jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: doctor
        uses: ./
        with:
          # act keeps no log on disk for the post step to read.
          log: build.log
          watch: true
      - id: again
        uses: ./
      - run: sleep 2
      - name: Build
        shell: bash
        run: no-such-compiler --out gen 2>&1 | tee build.log
