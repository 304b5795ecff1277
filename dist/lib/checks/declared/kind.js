export function defineKind(key, shape, build) {
    return { key, shape, build: build };
}
