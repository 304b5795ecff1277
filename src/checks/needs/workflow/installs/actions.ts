import type { Templates } from "../definitions.js";
import { getRestoreInstall } from "./files.js";
import { ANYTHING, type Install, NOTHING, PROJECT_PACKAGES } from "./install.js";
import { indexRows, splitNames } from "./names.js";
import { getLanguageInstall, getSystemInstall } from "./packages.js";
import { PASSIVE_ACTIONS } from "./passive-actions.js";
import { SETUP_ACTIONS } from "./setup-actions.js";
import { PYTHON, RUBY } from "./toolchains.js";

/** Actions whose inputs say what they install, or that bring more than can be listed. */
const OTHER_ACTIONS = indexRows<(inputs: Templates) => Install>({
  "actions/cache actions/cache/restore actions/download-artifact": ({ path = "" }) => getRestoreInstall(path),
  "actions/github-script": ({ script = "" }) =>
    /addPath|GITHUB_PATH|exec|require|import/.test(script) ? ANYTHING : NOTHING,
  "taiki-e/install-action": ({ tool = "" }) => getLanguageInstall(splitList(tool)),
  "taiki-e/cache-cargo-install-action": ({ tool = "" }) => getLanguageInstall([tool]),
  "actions-rs/cargo ramsey/composer-install bahmutov/npm-install": () => PROJECT_PACKAGES,
  "jdx/mise-action": () => ({ programs: ["mise"], reach: "anything" }),
  "asdf-vm/actions/install asdf-vm/actions/setup": () => ({ programs: ["asdf"], reach: "anything" }),
  "ruby/setup-ruby-pkgs": () => ({ programs: splitNames(RUBY), reach: "system-package" }),
  // Version 5 activates an environment whenever it is given a Python.
  "astral-sh/setup-uv": (inputs) => {
    const isActivated = isOn(inputs["activate-environment"] ?? inputs["python-version"]);
    return isActivated
      ? { programs: ["uv", "uvx"], packages: splitNames(PYTHON), reach: "project-packages" }
      : { programs: ["uv", "uvx"] };
  },
  "baptiste0928/cargo-install": ({ crate = "" }) => getLanguageInstall([crate]),
  "awalsh128/cache-apt-pkgs-action": ({ packages = "" }) => getSystemInstall(splitList(packages)),
  "shivammathur/setup-php": () => ({ programs: splitNames("php composer pecl pear phpize"), reach: "system-package" }),
  "docker/setup-buildx-action": () => ({ programs: ["docker buildx"] }),
  "docker/setup-compose-action": () => ({ programs: ["docker compose"] }),
  "pre-commit/action": () => getLanguageInstall(["pre-commit"]),
});

/** Inputs with which a setup action also installs a project's packages, or further components. */
const WIDENING_INPUTS = ["pip-install", "bundler-cache", "install_components"];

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
  const installsMore = WIDENING_INPUTS.some((input) => isOn(inputs[input]));
  return { programs: splitNames(programs), reach: installsMore ? "project-packages" : undefined };
}

export function usesDocker(name: string): boolean {
  return name.startsWith("docker://") || DOCKER_ACTIONS.includes(name);
}

function isOn(input: string | undefined): boolean {
  return Boolean(input) && input !== "false";
}

function splitList(text: string): string[] {
  return splitNames(text.replaceAll(",", " "));
}
