import { splitNames } from "./names.js";
/** Common actions that leave no program on PATH. */
export const PASSIVE_ACTIONS = new Set(splitNames(`
    actions/add-to-project actions/attest actions/attest-build-provenance actions/attest-sbom actions/cache/save
    actions/checkout actions/configure-pages actions/create-github-app-token actions/create-release
    actions/dependency-review-action actions/deploy-pages actions/labeler actions/stale actions/upload-artifact
    actions/upload-artifact/merge actions/upload-pages-artifact actions/upload-release-asset
    github/codeql-action/analyze github/codeql-action/init github/codeql-action/upload-sarif

    aws-actions/amazon-ecr-login aws-actions/configure-aws-credentials azure/login docker/login-action
    docker/metadata-action google-github-actions/auth hashicorp/vault-action crazy-max/ghaction-import-gpg
    rubygems/configure-rubygems-credentials rust-lang/crates-io-auth-action step-security/harden-runner
    tibdex/github-app-token webfactory/ssh-agent

    codecov/codecov-action codecov/test-results-action coverallsapp/github-action dorny/test-reporter
    enricomi/publish-unit-test-result-action mikepenz/action-junit-report

    dawidd6/action-download-artifact dependabot/fetch-metadata dorny/paths-filter fkirc/skip-duplicate-actions
    juliangruber/read-file-action nrwl/nx-set-shas re-actors/alls-green styfle/cancel-workflow-action
    tj-actions/changed-files

    gradle/actions/wrapper-validation gradle/wrapper-validation-action jlumbroso/free-disk-space swatinem/rust-cache
    mxschmitt/action-tmate easimon/maximize-build-space extractions/netrc ffurrer2/extract-release-notes
    amannn/action-semantic-pull-request actions-ecosystem/action-add-labels actions-ecosystem/action-remove-labels
    crate-ci/typos davidanson/markdownlint-cli2-action ludeeus/action-shellcheck

    endbug/add-and-commit jamesives/github-pages-deploy-action marocchino/sticky-pull-request-comment
    ncipollo/release-action peaceiris/actions-gh-pages peter-evans/create-or-update-comment
    peter-evans/create-pull-request peter-evans/find-comment peter-evans/repository-dispatch
    release-drafter/release-drafter googleapis/release-please-action slackapi/slack-github-action
    softprops/action-gh-release stefanzweifel/git-auto-commit-action svenstaro/upload-release-action

    actions/delete-package-versions actions/first-interaction actions/jekyll-build-pages advanced-security/filter-sarif
    actions-cool/issues-helper actions-cool/maintain-one-comment andymckay/cancel-action appleboy/scp-action
    appleboy/ssh-action autofix-ci/action ad-m/github-push-action benchmark-action/github-action-benchmark
    codacy/codacy-coverage-reporter-action crazy-max/ghaction-github-runtime dessant/lock-threads
    geekyeggo/delete-artifact github/codeql-action/autobuild madrapps/jacoco-report
    martinbeentjes/npm-get-version-action mathieudutour/github-tag-action mikepenz/release-changelog-builder-action
    mislav/bump-homebrew-formula-action mshick/add-pr-comment peter-evans/create-issue-from-file
    peter-evans/dockerhub-description peter-evans/enable-pull-request-automerge pre-commit-ci/lite-action
    rickstaa/action-create-tag rtcamp/action-slack-notify shimataro/ssh-key-action
    signpath/github-action-submit-signing-request test-summary/action thollander/actions-comment-pull-request
    tj-actions/branch-names tj-actions/verify-changed-files 8398a7/action-slack al-cheb/configure-pagefile-action
    apple-actions/import-codesign-certs azure/docker-login azure/webapps-deploy
    aws-actions/amazon-ecs-deploy-task-definition aws-actions/amazon-ecs-render-task-definition
    determinatesystems/magic-nix-cache-action sebrollen/toml-action
    google-github-actions/get-gke-credentials google-github-actions/upload-cloud-storage
  `));
