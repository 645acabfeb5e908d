name: harness
description: Builds the harness and elfuse, and puts them on PATH

runs:
  using: composite
  steps:
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cargo/registry
          target
        key: cargo-${{ runner.os }}-${{ runner.arch }}-${{ github.sha }}
        restore-keys: cargo-${{ runner.os }}-${{ runner.arch }}-
    - shell: bash
      run: |
        cargo build --locked --release -p harness -p elfuse
        echo "$PWD/target/release" >> "$GITHUB_PATH"
