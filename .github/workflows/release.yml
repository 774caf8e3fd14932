name: Release

# A run by hand builds and tests the packages, and publishes nothing.
on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+*"]
  workflow_dispatch:

permissions:
  contents: read

concurrency: release

jobs:
  package:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        if: github.event_name == 'push'
        run: |
          grep -Fqx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml ||
            { echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."; exit 1; }
      - name: Name this repository, unless Cargo.toml names one
        run: sed -i "s|^repository = \"\"|repository = \"$GITHUB_SERVER_URL/$GITHUB_REPOSITORY\"|" Cargo.toml
      - run: scripts/package all
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: target/dist
          if-no-files-found: error

  # One machine linked every binary, so each is run on its own platform before anything is published.
  test:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15-intel, macos-15, windows-2025, windows-11-arm]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v4
        with:
          name: packages
          path: target/dist
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python -m pip install pre-commit==4.7.0
      - run: python -m unittest discover --verbose --start-directory packages

  github:
    needs: test
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" ./* --verify-tag --generate-notes --prerelease="$IS_PRERELEASE"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          IS_PRERELEASE: ${{ contains(github.ref_name, '-') }}

  npm:
    needs: github
    runs-on: ubuntu-latest
    environment: npm
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - uses: actions/setup-node@v4
        with:
          node-version: 24
          registry-url: https://registry.npmjs.org
      - name: Publish the binaries, and then the package that needs them
        run: |
          version=${GITHUB_REF_NAME#v}
          for file in whichagent-cli-*.tgz "whichagent-$version.tgz"; do
            name=$(tar -xOf "$file" package/package.json | jq -r .name)
            # A run that failed half way can be run again.
            [[ -n $(npm view "$name@$version" version 2>/dev/null) ]] ||
              npm publish "./$file" --access public --provenance --tag "$CHANNEL"
          done
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
          CHANNEL: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}

  pypi:
    needs: github
    runs-on: ubuntu-latest
    environment: pypi
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: mkdir dist && mv ./*.whl dist
      - uses: pypa/gh-action-pypi-publish@release/v1
        with:
          skip-existing: true
