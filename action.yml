name: Citegate
description: Checks each cited sentence against its sources, and annotates the lines that fail.
branding:
  icon: check-circle
  color: blue

inputs:
  paths:
    description: Files, folders or globs to check, one to a line.
    default: .
  args:
    description: More options for ./run check, such as "--fail-on contradicted,dead".
    default: ""
  working-directory:
    description: The folder with citegate.toml. No file outside it is read as a source.
    default: .

outputs:
  exit-status:
    description: 0 if nothing fails, 1 if something does, and 2 if not all could be checked.
    value: ${{ steps.check.outputs.exit-status }}
  sarif:
    description: The path of the SARIF report. Empty if none was written.
    value: ${{ steps.check.outputs.sarif }}
  html:
    description: The path of the HTML report. Empty if none was written.
    value: ${{ steps.check.outputs.html }}

# The caches are saved by steps of their own, since actions/cache saves nothing in a job that fails.
runs:
  using: composite
  steps:
    - id: keys
      shell: bash
      run: '"$GITHUB_ACTION_PATH/src/action/step.sh" keys'
    - if: steps.keys.outputs.has-java != 'true'
      uses: actions/setup-java@v4
      with:
        distribution: temurin
        java-version: "21"

    - id: program
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/citegate/home
        key: citegate-program-${{ steps.keys.outputs.program }}
    - if: steps.program.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/src/action/step.sh" build'
    - if: steps.program.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/citegate/home
        key: citegate-program-${{ steps.keys.outputs.program }}

    - id: models
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/citegate/models
        key: citegate-models-${{ steps.keys.outputs.models }}
    - uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/citegate/checks
        key: citegate-checks-${{ steps.keys.outputs.run }}
        restore-keys: citegate-checks-

    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        CITEGATE_PATHS: ${{ inputs.paths }}
        CITEGATE_ARGS: ${{ inputs.args }}
      run: '"$GITHUB_ACTION_PATH/src/action/step.sh" check'

    - if: always() && steps.models.outputs.cache-hit != 'true' && steps.check.outputs.has-models == 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/citegate/models
        key: citegate-models-${{ steps.keys.outputs.models }}
    - if: always() && steps.check.outputs.exit-status != ''
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/citegate/checks
        key: citegate-checks-${{ steps.keys.outputs.run }}
