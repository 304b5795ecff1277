import { indexFamilies } from "./names.js";
import { CMAKE, GO, JDK, NODE, PYTHON, RUBY, RUST } from "./toolchains.js";
// Packages of apt, Homebrew and the like. The dependencies are Debian's, with those that it only recommends.
const BINUTILS = "ld as ar nm ranlib strip strings size objcopy objdump readelf addr2line c++filt";
const GCC = `gcc cc cpp gcov ${BINUTILS}`;
const AUTOCONF = "autoconf autoreconf autoheader autom4te automake aclocal m4 perl";
/** Packages whose programs are all known. Each also gives a program of its own name. */
export const FULLY_KNOWN_PACKAGES = indexFamilies({
    [`bash bc ccache file gawk gh jq just less locales locales-all m4 make mold nasm patch patchelf pigz ruff sccache
    shellcheck socat sqlite3 strace sudo swig tmux tree tzdata unzip yasm zsh helm kubectl kustomize terraform pandoc`]: "",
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
/** Packages with many programs, and the only well-known toolchains and utilities that they bring besides the usual ones. */
export const PARTLY_KNOWN_PACKAGES = indexFamilies({
    valgrind: "gdb python",
    xvfb: "xvfb-run",
    coreutils: "sha256sum sha512sum",
    "lsb-release": "lsb_release python",
    [`gdb doxygen graphviz imagemagick lld qemu-user postgresql-client redis-server default-mysql-client
    libpq-dev libcurl4-openssl-dev libxml2-dev libxml2-utils libdbus-1-dev libclang-dev netcat-openbsd
    p7zip-full`]: "",
    [`libaio-dev libarchive-dev libatomic1 libbenchmark-dev libboost-dev libbrotli-dev libc6-dev libc++-dev libc++abi-dev
    libdw-dev libedit-dev libegl1-mesa-dev libeigen3-dev libelf-dev libexpat1-dev libfontconfig-dev libfreetype-dev libfuse2
    libfuse3-dev libgl1-mesa-dev libglu1-mesa-dev libgmock-dev libgnutls28-dev libgomp1 libgtest-dev libiberty-dev libicu-dev libitm1
    libjpeg-dev libkrb5-dev liblapack-dev libldap2-dev liblz4-dev libmagic1 libmariadb-dev libmbedtls-dev libmpc3
    libmysqlclient-dev default-libmysqlclient-dev libncurses-dev libncurses5-dev libncursesw5-dev libnl-3-dev
    libnl-genl-3-dev libnuma-dev libomp-dev libopenblas-dev libpcap-dev libpcre2-dev libpcre3-dev libpng-dev libsasl2-dev
    libsensors-dev libsnappy-dev libsystemd-dev libtiff-dev libunwind-dev liburing-dev libusb-1.0-0-dev libuv1-dev libvips
    libwayland-dev libwebp-dev libxcb1-dev libxcursor-dev libxi-dev libxinerama-dev libxkbcommon-dev libxrandr-dev
    libxslt1-dev uuid-dev xorg-dev`]: "",
    [`apt-transport-https aspell binfmt-support brotli bubblewrap bzip2 cpio dash direnv dnsutils dos2unix expect
    fakeroot fd-find ghostscript gperf groff help2man hunspell hyperfine iproute2 iptables ksh lsof lz4 memcached net-tools
    poppler-utils procps psmisc qemu-system-x86 qemu-user-binfmt qemu-user-static qemu-utils ragel re2c screen shfmt texinfo
    xmlstarlet xsltproc libglib2.0-dev libgtk-3-dev libpulse-dev librsvg2-dev libsdl2-dev qt6-base-dev qtbase5-dev`]: "python",
    "software-properties-common": "python gpg add-apt-repository",
    "gcc-aarch64-linux-gnu g++-aarch64-linux-gnu gcc-arm-linux-gnueabihf gcc-arm-none-eabi mingw-w64": "gcc g++ python",
    "clang clang-format clang-tidy clang-tools lldb llvm gcovr cppcheck ffmpeg": "python clang clang++",
    "gcc g++ gcc-multilib g++-multilib gfortran libc6-dev-i386 lcov musl-tools": "gcc g++ cc c++",
    "fish parallel": "python file xz",
    "libhwloc-dev libboost-all-dev": "gcc cc python file ssh autoconf automake autoreconf",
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
    "go golang golang-go hugo": GO,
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
