import { indexFamilies } from "./names.js";
import { CMAKE, JDK, NODE, PYTHON, RUBY, RUST } from "./toolchains.js";

// Packages of apt, Homebrew and the like. The dependencies are Debian's, with those that it only recommends.

const BINUTILS = "ld as ar nm ranlib strip strings size objcopy objdump readelf addr2line c++filt";
const GCC = `gcc cc cpp gcov ${BINUTILS}`;
const AUTOCONF = "autoconf autoreconf autoheader autom4te automake aclocal m4 perl";

/** Packages whose programs are all known. Each also gives a program of its own name. */
export const FULLY_KNOWN_PACKAGES = indexFamilies({
  [`bash bc ccache file gawk gh jq just less locales locales-all m4 make mold nasm patch patchelf pigz ruff sccache
    shellcheck socat sqlite3 strace sudo swig tmux tree tzdata unzip yasm zsh helm kubectl kustomize terraform pandoc`]:
    "",
  [`libssl-dev zlib1g-dev libbz2-dev libffi-dev libsqlite3-dev libreadline-dev liblzma-dev libzstd-dev libyaml-dev
    libonig-dev libgmp-dev libudev-dev libasound2-dev libcap-dev libseccomp-dev libx11-dev libevent-dev libsodium-dev
    ca-certificates curl wget rsync`]: "openssl perl",
  "ninja ninja-build": "ninja",
  "protobuf protobuf-compiler": "protoc",
  cmake: `${CMAKE} make ${GCC}`,
  zip: "unzip zipinfo",
  zstd: "unzstd zstdcat",
  "xz xz-utils": "xz unxz xzcat",
  ripgrep: "rg",
  "pkg-config pkgconf": "pkg-config pkgconf",
  "bison flex": `yacc lex m4 ${GCC}`,
  "autoconf automake": AUTOCONF,
  libtool: `libtoolize glibtoolize file ${AUTOCONF} ${GCC}`,
  binutils: BINUTILS,
  "redis-tools": "redis-cli redis-benchmark",
});

/** Packages with many programs, and the only well-known toolchains and utilities that they bring, besides Perl and OpenSSL. */
export const PARTLY_KNOWN_PACKAGES = indexFamilies({
  [`valgrind gdb doxygen graphviz xvfb imagemagick lld qemu-user postgresql-client redis-server default-mysql-client
    libpq-dev libcurl4-openssl-dev libxml2-dev libxml2-utils libdbus-1-dev libclang-dev lsb-release netcat-openbsd
    p7zip-full`]: "",
  "clang clang-format clang-tidy llvm gcovr cppcheck ffmpeg": "python clang clang++",
  "gcc g++ gcc-multilib lcov musl-tools": "gcc g++ cc c++",
  "fish parallel": "python file xz",
  gettext: "curl",
  gnupg: "gpg",
  git: "git ssh",
});

/** Packages whose main programs have other names. Their dependencies may bring more. */
export const RENAMED_PACKAGES = indexFamilies({
  "build-essential build-base": `g++ c++ make ${GCC}`,
  "node nodejs nodejs-lts npm": `${NODE} yarn`,
  yarnpkg: "yarn",
  "python python3-pip py3-pip python3-venv python-is-python3": PYTHON,
  "ruby ruby-full ruby-dev": RUBY,
  "rust rustc rustup cargo rustup-init": RUST,
  "go golang golang-go hugo": "go gofmt",
  "openjdk default-jdk default-jre temurin": JDK,
  maven: `mvn ${JDK}`,
  "docker docker.io docker-ce docker-ce-cli docker-cli moby-engine podman-docker colima": "docker docker-compose",
  "elixir erlang": "elixir mix iex erl",
  "kubernetes-cli minikube": "kubectl",
  "github-cli": "gh",
  awscli: "aws",
  "azure-cli": "az",
  "google-cloud-sdk google-cloud-cli gcloudsdk": "gcloud gsutil",
  "powershell powershell-core": "pwsh",
  "bazel bazelisk": "bazel bazelisk",
  opentofu: "tofu",
  tfenv: "terraform",
  "miniconda miniforge anaconda": "conda",
  "meson python3-mesonpy": "meson ninja",
  "extra-cmake-modules ros python3-colcon-common-extensions": CMAKE,
  "protobuf-compiler-grpc libprotobuf-dev protobuf-dev protobuf-devel grpc": "protoc",
  yq: "yq jq",
  uv: "uv uvx",
  bun: "bun bunx",
});
