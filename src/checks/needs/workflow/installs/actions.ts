import type { Templates } from "../definitions.js";
import { getRestoreInstall } from "./files.js";
import { ANYTHING, type Install, NOTHING } from "./install.js";
import { indexRows, splitNames } from "./names.js";
import { getPackagesInstall } from "./packages.js";
import { PASSIVE_ACTIONS } from "./passive-actions.js";
import { JDK, NODE, PYTHON, RUBY, RUST } from "./toolchains.js";

/** The programs that setup actions put on PATH. Where that depends on an input, all of them are listed. */
const SETUP_ACTIONS = indexRows({
  "actions/setup-node": NODE,
  "pnpm/action-setup": "pnpm pnpx pn",
  "oven-sh/setup-bun": "bun bunx",
  "denoland/setup-deno": "deno",
  "volta-cli/action": `volta yarn pnpm ${NODE}`,
  "biomejs/setup-biome": "biome",
  "actions/setup-python deadsnakes/action": `${PYTHON} pypy graalpy`,
  "astral-sh/setup-uv": "uv uvx",
  "astral-sh/ruff-action": "ruff",
  "snok/install-poetry abatilo/actions-poetry gr1n/setup-poetry": "poetry",
  "pdm-project/setup-pdm": `pdm ${PYTHON}`,
  "actions/setup-go": "go gofmt",
  "golangci/golangci-lint-action": "golangci-lint",
  "goreleaser/goreleaser-action": "goreleaser",
  "actions/setup-java oracle-actions/setup-java": JDK,
  "graalvm/setup-graalvm": `${JDK} native-image gu`,
  "gradle/actions/setup-gradle gradle/gradle-build-action": "gradle",
  "stcarolas/setup-maven": "mvn",
  "sbt/setup-sbt": "sbt sbtn",
  "actions/setup-dotnet": "dotnet dnx",
  "nuget/setup-nuget": "nuget",
  "ruby/setup-ruby": RUBY,
  "dtolnay/rust-toolchain actions-rust-lang/setup-rust-toolchain actions-rs/toolchain hecrj/setup-rust-action": RUST,
  "mozilla-actions/sccache-action": "sccache",
  "hendrikmuhs/ccache-action": "ccache sccache",
  "erlef/setup-beam": "erl erlc escript dialyzer epmd ct_run elixir elixirc iex mix rebar gleam",
  "dart-lang/setup-dart": "dart dartaotruntime pub",
  "subosito/flutter-action": "flutter dart",
  "haskell-actions/setup haskell/actions/setup": "ghc ghci ghc-pkg runghc runhaskell haddock hpc ghcup cabal stack",
  "julia-actions/setup-julia": "julia",
  "mlugg/setup-zig goto-bus-stop/setup-zig": "zig",
  "lukka/get-cmake": "cmake ctest cpack ninja",
  "jwlawson/actions-setup-cmake": "cmake ctest cpack",
  "seanmiddleditch/gha-setup-ninja": "ninja",
  "ilammy/setup-nasm": "nasm ndisasm",
  "microsoft/setup-msbuild": "msbuild",
  "bazel-contrib/setup-bazel bazelbuild/setup-bazelisk": "bazel bazelisk",
  "arduino/setup-protoc": "protoc",
  "bufbuild/buf-action bufbuild/buf-setup-action": "buf",
  "extractions/setup-just": "just",
  "arduino/setup-task go-task/setup-task": "task",
  "peaceiris/actions-hugo": "hugo",
  "peaceiris/actions-mdbook": "mdbook",
  "hashicorp/setup-terraform": "terraform",
  "hashicorp/setup-packer": "packer",
  "opentofu/setup-opentofu": "tofu",
  "terraform-linters/setup-tflint": "tflint",
  "azure/setup-helm": "helm",
  "azure/setup-kubectl": "kubectl",
  "helm/kind-action": "kind kubectl",
  "imranismail/setup-kustomize": "kustomize",
  "google-github-actions/setup-gcloud": "gcloud gsutil bq",
  "aws-actions/setup-sam": "sam",
  "superfly/flyctl-actions/setup-flyctl": "flyctl fly",
  "sigstore/cosign-installer": "cosign",
  "anchore/sbom-action anchore/sbom-action/download-syft": "syft",
  "aquasecurity/setup-trivy aquasecurity/trivy-action": "trivy",
  "ko-build/setup-ko": "ko",
  "oras-project/setup-oras": "oras",
  "docker/setup-docker-action": "docker",
  "maxim-lobanov/setup-xcode": "xcodebuild swift",
});

/** Actions whose inputs say what they install, or that bring more than can be listed. */
const OTHER_ACTIONS = indexRows<(inputs: Templates) => Install>({
  "actions/cache actions/cache/restore actions/download-artifact": ({ path = "" }) => getRestoreInstall(path),
  "actions/github-script": ({ script = "" }) =>
    /addPath|GITHUB_PATH|exec|require|import/.test(script) ? ANYTHING : NOTHING,
  "taiki-e/install-action": ({ tool }) => (tool ? getPackagesInstall("binary", splitList(tool)) : ANYTHING),
  "baptiste0928/cargo-install": ({ crate = "" }) => getPackagesInstall("binary", [crate]),
  "awalsh128/cache-apt-pkgs-action": ({ packages = "" }) => getPackagesInstall("system", splitList(packages)),
  "shivammathur/setup-php": () => ({ programs: splitNames("php composer pecl pear phpize"), reach: "system-package" }),
  "docker/setup-buildx-action": () => ({ programs: ["docker buildx"] }),
  "docker/setup-compose-action": () => ({ programs: ["docker compose"] }),
  "pre-commit/action": () => getPackagesInstall("language", ["pre-commit"]),
});

/** Inputs with which a setup action also installs a project's packages, or activates its environment. */
const WIDENING_INPUTS = ["pip-install", "activate-environment", "bundler-cache", "install_components"];

const DOCKER_ACTIONS = splitNames(`docker/build-push-action docker/bake-action docker/setup-buildx-action
  docker/setup-qemu-action helm/kind-action pypa/gh-action-pypi-publish hadolint/hadolint-action ossf/scorecard-action
  super-linter/super-linter super-linter/super-linter/slim`);

/** `name` is in lower case and has no version. An action that is not known may install anything. */
export function getActionInstall(name: string, inputs: Templates): Install {
  const programs = SETUP_ACTIONS.get(name);
  if (programs === undefined) {
    const isPassive = PASSIVE_ACTIONS.has(name) || usesDocker(name);
    return OTHER_ACTIONS.get(name)?.(inputs) ?? (isPassive ? NOTHING : ANYTHING);
  }
  const widening = WIDENING_INPUTS.find((input) => (inputs[input] || "false") !== "false");
  if (!widening) return { programs: splitNames(programs) };
  const environment = widening === "activate-environment" ? PYTHON : "";
  return { programs: splitNames(`${programs} ${environment}`), reach: "project-packages" };
}

export function usesDocker(name: string): boolean {
  return name.startsWith("docker://") || DOCKER_ACTIONS.includes(name);
}

function splitList(text: string): string[] {
  return splitNames(text.replaceAll(",", " "));
}
