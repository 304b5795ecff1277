import { getFamily, splitNames } from "./names.js";
/** Every Unix has these, down to BusyBox. `nproc` and `sysctl` are often tried on a system that has only the other. */
const BASIC_COMMANDS = new Set(splitNames(`awk base64 basename cat chgrp chmod chown cksum cmp comm cp cut date dd df diff dirname du egrep expand expr
    fgrep find fold grep groups gunzip gzip head hostname id install join ln ls md5sum mkdir mkfifo mktemp mv nl nproc od
    paste printenv readlink realpath rm rmdir sed seq sh sleep sort split stat sync sysctl tac tail tar tee touch tr
    tty uname uniq unlink wc whoami yes zcat`));
/** A profile defines these as functions, so they are never on PATH. */
const SHELL_FUNCTIONS = new Set(splitNames("nvm sdk rvm chruby module deactivate refreshenv"));
/** Other packages do not depend on these, so one arrives only when it is asked for by name. */
const STANDALONE = new Set(splitNames(`apk apt apt-get aws az bazel bazelisk brew buf bun bunx cabal cargo choco cmake composer conda cpack ctest
    dart deno dnf dpkg docker docker-compose dotnet elixir flutter gcloud gh go gofmt golangci-lint goreleaser gradle hatch helm
    hugo jq julia just kind kubectl kustomize minikube mix msbuild mvn ninja nix nuget packer pdm pipenv pipx pnpm podman
    poetry protoc pulumi pwsh rustc rustup sbt shellcheck stack sudo swift terraform terragrunt tofu uv uvx xcodebuild
    yarn yq yum zig`));
/** A system package may depend on these, but no package of pip, npm or the like brings them. */
const SYSTEM_PROGRAMS = new Set(splitNames(`ant autoconf automake autoreconf bundle cc c++ clang clang++ erl g++ gcc gem ghc git java javac make node npm
    npx php pip python ruby`));
/** The same holds for these, which Git for Windows or a shell's aliases provide without their being on PATH. */
const SYSTEM_UTILITIES = new Set(splitNames(`add-apt-repository apt-cache apt-key bash curl dpkg-deb file gdb gpg ldconfig ldd lsb_release openssl perl
    rsync sha256sum sha512sum shasum ssh systemctl unzip update-alternatives valgrind wget xvfb-run xz zip`));
/** People take these from the system's packages, and do not put a copy into a folder of their own. */
const ONLY_FROM_SYSTEM = new Set(splitNames("apk apt apt-get bash curl dnf dpkg git gpg make ssh sudo systemctl unzip wget yum zip"));
/** Of Debian's thousands of library packages, at most a handful depend on one of these. */
const NEVER_IN_LIBRARIES = new Set(splitNames("bundle gem git node npm npx php rsync ruby wget"));
/** Those above that a project can have among its own packages. */
const IN_LANGUAGE_PACKAGES = new Set(splitNames(`aws az bazel bazelisk buf bun bunx bundle cmake cpack ctest deno docker-compose golangci-lint goreleaser hatch
    helm hugo just kind kustomize ninja pdm pip pipenv pipx pnpm poetry protoc shellcheck uv uvx yarn yq zig`));
export function isBasicCommand(name) {
    return BASIC_COMMANDS.has(name);
}
export function isShellFunction(name) {
    return SHELL_FUNCTIONS.has(name);
}
export function isStandalone(name) {
    return STANDALONE.has(getFamily(name)) || name.startsWith("docker ");
}
/** A well-known compiler, runtime, package manager or client. */
export function isToolchain(name) {
    return isStandalone(name) || SYSTEM_PROGRAMS.has(getFamily(name));
}
export function isSystemUtility(name) {
    return SYSTEM_UTILITIES.has(name);
}
export function isOnlyFromSystem(name) {
    return ONLY_FROM_SYSTEM.has(name);
}
export function isNeverInLibraries(name) {
    return NEVER_IN_LIBRARIES.has(name);
}
export function isInLanguagePackages(name) {
    return IN_LANGUAGE_PACKAGES.has(getFamily(name));
}
