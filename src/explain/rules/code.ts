/**
 * How the project's own code was rejected.
 * - `error`: by a compiler or a linter.
 * - `test`: the line that opens the report of a failed test. `tally` is the count at the end.
 * - `assertion`: a test got another value than it wanted.
 * - `crash`: an exception that only a mistake in a program raises.
 * - `rejection`: a tool's summary, or a complaint that a fault of the machine can also lead to.
 */
export type CodeKind = "error" | "test" | "tally" | "assertion" | "crash" | "rejection";

export interface CodeRule {
  kind: CodeKind;
  pattern: RegExp;
  sample: string;
}

const rulesOf = (kind: CodeKind, rows: readonly (readonly [RegExp, string])[]): CodeRule[] =>
  rows.map(([pattern, sample]) => ({ kind, pattern, sample }));

// biome-ignore format: a table reads best with one line for each rule
export const CODE_RULES: readonly CodeRule[] = [
  ...rulesOf("tally", [
    [/^\s*(?:Tests?|Test Suites|Test Files):? +.{0,40}\b[1-9]\d* failed|^\s*[1-9]\d* (?:failing|failed)$|^[#ℹ] fail [1-9]/, "Tests:       2 failed, 9 passed, 11 total"],
    [/^=* ?(?:\d+ \w+, )*[1-9]\d* failed\b.* in \d|^FAILED \((?:failures|errors)=|^test result: FAILED|^FAIL\s+\S+\s+[\d.]+s$|tests? run: \d+ passed.{0,30}\d failed/, "===== 1 failed, 4 passed in 0.21s ====="],
    [/Tests run: \d+, Failures: (?:[1-9]|\d+, Errors: [1-9])|\b\d+ tests? completed, \d+ failed|There (?:were failing tests|are test failures)|^Failed! +- Failed: +[1-9]|\b\d+ (?:examples|tests), [1-9]\d* failures?|\b\d+ assertions, (?:[1-9]\d* failures|0 failures, [1-9])|^FAILURES!|\b[1-9]\d* tests? failed out of|The following tests FAILED|\*\* TEST FAILED|^FAIL! -- |^Some tests failed/, "12 examples, 1 failure"],
    [/^(?:\[ERROR\]|Error:) +(?:Failures|Errors): *$|^FAIL$|^Executed \d+ out of \d+ tests?: .*fail|^\d+ (?:scenarios?|specs?).{0,20}[1-9]\d* fail|^There w(?:as|ere) \d+ (?:error|failure)s?:/, "[ERROR] Failures:"],
    [/^\[ FAIL [1-9]\d* \||\([1-9]\d* FAILED\)|^# Looks like you failed|^(?:Suite r|R)esult: FAIL|^\d+ tests?, \d+ passed, .{0,20}[1-9]\d* fail|Test run with .{0,30} failed|^\s*[1-9]\d* tests? failed\b|\bPassed: \d+, Failed: [1-9]|^\[error\] Failed(?: tests:|: Total)|^\s*[1-9]\d* (?:fail|FAILED TESTS?)$|^Tests: \d+, Assertions: \d+, (?:Errors|Failures)|^# FAIL: +[1-9]|^Fail: +[1-9]|^test cases: .{0,60}[1-9]\d* failed/, "[ FAIL 1 | WARN 0 | SKIP 0 | PASS 3 ]"],
  ]),
  ...rulesOf("test", [
    [/^\s*--- FAIL: |^\s*(?:• )?\[FAIL(?:ED)?\]|^panic: test timed out|^WARNING: DATA RACE|^=== FAIL|^\s*Error Trace:|^CypressError|^\[ERROR\] +\w+\.\w+:\d+.{0,200} » /, "--- FAIL: TestCart (0.00s)"],
    [/^\s*FAIL:? +(?:\[|\|\w+\| +)?\S|^\s*● (?!Console|Validation|Deprecation|Process).{3}|^\s*[✕×] \S.* \(?\d+ ?ms\)?$|^\s*not ok \d+(?!.*# (?:TODO|SKIP))|^✖ .*\([\d.]+ms\)$|^\(fail\) /, " FAIL  src/cart.test.ts > adds"],
    [/^FAILED \S+(?:::|\.py)|^ERROR \S+::|::\S+ FAILED|^_{3,} (?!ERROR collecting|summary)\S.* _{3,}$|^ERROR: test\w* \(|^\[gw\d+\].{0,12} FAILED/, "FAILED tests/test_cart.py::test_total"],
    [/^\s*test \S+ .{0,80}\.\.\. FAILED|^---- .* stdout ----/, "test cart::adds ... FAILED"],
    [/<<< (?:FAILURE|ERROR)!|^\S.{0,200} > .{1,300} FAILED$|\*\*\* FAILED \*\*\*|^\s+Failed \S+.* \[[\d<]|\[FAIL\]$|\w[#.]\w+ FAIL(?:ED)?$|^\[ +FAILED +\]|Test +#\d+: .{0,200}\*\*\*(?:Failed|Exception|Timeout)|Test [Cc]ase .{0,200} failed/, "CartTest > adds() FAILED"],
    [/^\s*Failure\/Error:|^rspec \.\/|^Failure:$|^\s*\d+\) (?:\[\w+\] › |test |[\w\\]+::\w)/, "     Failure/Error: expect(total).to eq(3)"],
    [/^── (?:Failure|Error) \(|^#\s+Failed test\b|^\[FAIL[.:] |\| FAIL \|$|✘ Test .{1,300} recorded an issue|^\s*\d+\) (?:Failure|Error):$|^\s*✘ \[fail\]|^\s*\[-\] .{1,300} \d+m?s\b|^\s*FAILED {2}\S|^(?:Chrome|Firefox|PhantomJS).{0,300} FAILED$|^\/\/\S+ +FAILED in|\S \[E\]$|^\S+:\d+: (?:FAILED:|Failure)$|^\s+Test: +\tTest/, "#   Failed test 'adds two items'"],
  ]),
  ...rulesOf("assertion", [
    [/\bAssertion(?:Failed)?(?:Error|Exception)\b|ComparisonFailure|^E +(?:assert |Failed: )|\bassertion (?:`.{0,80}` )?failed|Assertion .{0,200} failed|Failed asserting that|Assert\.\w+\(\) Failure|XCTAssert\w* failed|DocTestFailure/, "AssertionError: expected 2 to equal 3"],
    [/^\s*(?:Error: )?expect\(.{0,80}\)\.|^\s*[Ee]xpected(?! version| in:)(?: \w+)? ?: (?! *[\da-f]{32})|Error: expect\.to|TestingLibraryElementError|^\s*[Ee]xpected .{0,200}, got |(?<![Ww]e |read: )\bexpected:? .{0,300}(?:to (?:be|equal|eq|include|contain|match|have|find|deeply)|but (?:was|got|found))\b|^\s*Error: +(?:Not equal|Should be|.{0,300}does not contain)|_test\.go:\d+: .{0,300}\b(?:want|expected)\b|[Ss]napshot .{0,100}(?:mismatched|failed)/, "    expect(received).toBe(expected)"],
    [/Exceeded timeout of \d+ ?ms|Timeout of \d+ms exceeded|Test time(?:d )?out (?:in|of) \d+ms|Timed out retrying after|(?:locator|page|elementHandle)\.(?!goto)\w+: (?:Timeout|Error: strict)|Capybara::Element|ElementNotInteractable|StaleElementReference/, "Error: Test timed out in 5000ms."],
    [/\b[Ee]xpected (?:response )?(?:status (?:code )?|to be a )?[[<]?\d(?:\d\d|XX)\b.{0,60}\b(?:got|but)\b|expected:<.{0,200}> but was|Wanted but not invoked|Async callback was not invoked|NoSuchElementException: Message/, 'Error: expected 200 "OK", got 403 "Forbidden"'],
  ]),
  ...rulesOf("error", [
    [/\.\w{1,6}:\d+(?::\d+)?:? (?:- )?(?:fatal )?error\b(?!: (?:linker command|possibly undefined macro))|\.(?!props|\w*proj)\w{1,6}\(\d+(?:,\d+)*\) ?: (?:fatal )?error (?!MSB|NU|NETSDK)|\berror (?:TS|CS|FS|BC|CA|SA|NG)\d{4}/, "src/a.c:3:5: error: expected ';' before 'return'"],
    [/^\s*error\[E\d+\]|^\s*(?:Error: )?(?:\S+\.go|vet: \S+):\d+:\d+: (?!.*(?:https?:|dial |requires go|could not import))\S|\.(?:java|kt|scala):\[\d+,\d+\] (?!.*(?:deprecat|unchecked))|^e: \S+\.kts?\b|^\[error\] .{0,300}\.scala:\d+|^\s*error • /, "error[E0308]: mismatched types"],
    [/undefined reference to|Undefined symbols for architecture|unresolved external symbol|error: undefined symbol|multiple definition of/, "main.c:(.text+0x9): undefined reference to `total'"],
    [/^\s*\d+:\d+ +[Ee]rror:? +\S|\.pyi?:\d+:\d+: [A-Z]{1,4}\d{3,4}\b|\.rb:\d+:\d+: [CWEF]: |^[A-Z]{1,4}\d{3,4} (?:\[\*\] )?\S.{0,200}$|\^-*\^? SC\d{4}|\b(?:lint|assist)\/\w+\/\w+ .{0,20}━|^\[ERROR\] (?!\s*at ).{0,300}\.java:\d+/, "  12:7  error  'x' is never used  no-unused-vars"],
    [/^[Ww]ould reformat|Code style issues (?:were )?found|^Diff in \S+|Imports are incorrectly sorted|Formatting violations found|had format violations|files were modified by this hook|File is not (?:properly formatted|`?go\w+)|code should be clang-formatted|^Type error: |Module not found: (?:Error: )?Can't resolve|(?:Rollup failed|Failed) to resolve import|Could not resolve ['"]\.|PHP Parse error/, "would reformat src/cart.py"],
    [/^Errors (?:found )?in \S+\.(?:md|html|rst)|\bdead links? found|broken links? (?:were )?found|\(line +\d+\) broken |^\S+:\d+: .{0,200} ==> \w|^✖ .{0,200}\[[a-z]+-[a-z-]+\]$|^Severity: (?:low|moderate|high|critical)|^error\[vulnerability\]|\bMD\d{3}\/[a-z]|cannot publish over the previously|^Error: (?:Missing required (?:argument|attribute)$|Unsupported (?:argument|attribute|block type)$|Reference to undeclared|Invalid (?:reference|value for \w+|index)$)/, "docs/a.md:4: recieve ==> receive"],
    [/^\S+:\d+(?::\d+)?:? (?:[A-Z]{1,3}\d{4}\b|Error: )|^\s*\d+ \| ERROR +\||^ERROR: \w+ - \S+\.php:\d|AAPT: error|\(CompileError\)|^! Undefined control sequence|is not exported by|import cycle not allowed|^error: `\w+` should be `|^\S+\.proto:\d+:\d+:/, "Dockerfile:5 DL3004 error: Do not use sudo"],
    [/^(?:Crate|CVE|GHSA|RuleID): +\S|^Vulnerability #\d|^>> Issue: \[|^Check: CKV|\(Confidence: \w+, Severity|\b[1-9]\d* (?:known )?vulnerabilit(?:y|ies) (?:found|in)\b|^Vulnerabilities found|leaks found: [1-9]|error NU190\d|^error\[(?:license|rejected|banned|unmaintained)|^Total: [1-9]\d* \(.{0,60}(?:HIGH|CRITICAL)|✗ \w+ severity vuln/, "Vulnerability #1: GO-2025-0001"],
    [/HTML-Proofer found|External link \S+ failed|^\s*(?:✗ )?\[(?:\d{3}|ERR|ERROR|TIMEOUT)\] https?:\S+ \||🚫 [1-9]\d* Errors?|found broken links|^\s*\[✖\] http|^--- failure \w+: /, "HTML-Proofer found 2 failures!"],
  ]),
  ...rulesOf("crash", [
    [/^\s*(?:E +|Uncaught )?(?:TypeError(?!: (?:fetch failed|terminated|Failed to fetch))|ReferenceError|SyntaxError|RangeError|NameError|AttributeError|KeyError|IndexError|IndentationError|UnboundLocalError|ZeroDivisionError|NoMethodError): /, "TypeError: Cannot read properties of undefined"],
    [/NullPointerException|NullReferenceException|IndexOutOf(?:Bounds|Range)Exception|ClassCastException|panic: runtime error|\((?:NoMethodError|NameError)\)|ERROR: \w+Sanitizer/, "panic: runtime error: index out of range [3] with length 3"],
    [/\((?:Match|FunctionClause|UndefinedFunction|CaseClause|Key)Error\)|RecursionError: |java\.lang\.StackOverflowError|fatal error: (?:stack overflow|all goroutines|concurrent map)|called `Option::unwrap\(\)`|are definitely lost in|ActiveRecord::(?:RecordInvalid|RecordNotFound)|django\.core\.exceptions\.FieldError/, "fatal error: all goroutines are asleep - deadlock!"],
  ]),
  ...rulesOf("rejection", [
    [/can only install packages when your package\.json|\bERESOLVE\b(?! overriding)|ERR_PNPM_OUTDATED_LOCKFILE|lockfile (?:needs to be updated|would have been modified|had changes)|lock file .{0,200}needs to be updated|changed significantly since poetry\.lock|missing go\.sum entry|updates to go\.mod needed|ResolutionImpossible|Missing script:|Invalid workflow file|Can't find 'action\.yml|dockerfile parse error|No matching distribution found|failed to select a version|Size limit has exceeded|[Ll]int(?:ing|er)? (?:failed|errors)|is not formatted|tidy error|YN0028|Exception: .{0,100}(?:Validation|Migration)|ValidationError|YAMLException|JSONDecodeError|Warning, treated as error|warnings? (?:being )?treated as errors|No matching version found for|ERR_PNPM_NO_MATCHING|No rule to make target|EJSONPARSE/, "npm error code ERESOLVE"],
    [/ModuleNotFoundError|ImportError: |Cannot find (?:module|package) '|cannot load such file|no required module provides package|ERROR collecting|failed to compute cache key|COPY failed:/, "ModuleNotFoundError: No module named 'shop.cart'"],
    [/^\s*(?:Error: )?[\w./@-]+\.(?!sh\b)[a-z]{1,6}:\d+:\d+:? (?!warning|note)\S|\b(?:Value|Argument\w*|IllegalArgument|NotImplemented|Integrity|Programming|Parse|Template\w*)(?:Error|Exception)(?:: |\))/, "docs/a.md:3:1: heading levels should go up by one"],
    [/no such (?:table|column)|(?:column|relation) "\S+" (?:does not exist|already exists)|error in your SQL syntax|violates \S+ (?:key )?constraint|Conflicting migrations|Migrations are pending|NoSuchBeanDefinitionException: |Unable to resolve service for type|fixture '\w+' not found/, 'ERROR:  column "total" does not exist'],
    [/Cannot find source file|Cannot specify link libraries|no known rule to make it|no such target '|Could not (?:get unknown property|find method) |Manifest merger failed|Dependency convergence error|Non-parseable POM|The build could not read|NU1605|Root composer\.json requires [\w-]+\/|version solving failed/, "> Could not get unknown property 'sdk' for root project"],
    [/already (?:uploaded|exists on crates|been published)|^File already exists|tag '\S+' already exists|\btag\b.{0,60}(?:does not|doesn't) match|but the tag is|[Nn]eeds a version bump|no changesets were found|missing (?:a )?Signed-off-by|found in pull request title|\(fetch first\)|\(non-fast-forward\)|nothing to commit/, "fatal: tag 'v2.0.0' already exists"],
    [/warnings? in strict mode|build finished with problems|Liquid (?:Exception|syntax error)|unresolved link to|R CMD check found|Error occurred prerendering|exceeded maximum budget|QUALITY GATE STATUS: FAILED|Performance alert|Found [1-9]\d* (?:violations|problems|issues)|^Unused (?:exports|files|dependencies)|(?:is|are) (?:out of date|not up.to.date).{0,40}\brun\b|must not be committed|(?:missing|invalid|unapproved) (?:a )?licen[cs]e/i, "Aborted with 2 warnings in strict mode!"],
    [/error validating data|Additional property \w+ is not allowed|invalid compose project|Error: (?:template|parse error)(?::| at) |error converting YAML/, "services.web Additional property port is not allowed"],
    [/(?:Sass|CssSyntax|GraphQL)Error: |Invalid configuration object|No matching export in|Multiple commands produce|Build input files? cannot be found|Duplicate class |Circular dependency between|Task '\S+' not found in|missing separator|requires explicit package name|UndefVarError|Unbound (?:value|module) /, "SassError: Undefined variable."],
    [/conflicting dependencies|requirements are unsatisfiable|Invalid requirement:|ERR_PNPM_(?:PEER_DEP|WORKSPACE_PKG)|did not match any packages|error: no \w+ target named|is not in sync with the Podfile|Migration checksum mismatch|Schema-validation:|Class ["'][\w\\]+["'] not found/, "ERROR: Invalid requirement: 'a=1'"],
    [/Real HTTP connections are disabled|(?:UnhandledHTTPRequest|SocketBlocked)Error: |Disallowed net connect|match any registered mock|MockException ?: |Screenshot comparison failed|[1-9]\d* accessibility violations?|thresholds on metrics .{0,80} crossed|covered ratio is|under the break threshold/, "Error: Nock: Disallowed net connect for \"shop.test:443/\""],
    [/Could not open requirements file|can't open file '\S+\.py'|failed to read dockerfile|could not find `Cargo\.toml`|cannot find main module|Dependencies lock file is not found|unknown revision or path not in|pathspec '.{1,200}' did not match/, "error: pathspec 'main' did not match any file(s) known to git"],
    [/error: could not compile .{0,200} due to|Compilation (?:failed|failure|error)|COMPILATION ERROR|(?<!LaTeX )Failed to compile|\.{5}Failed$|^- hook id:|Found \d+ errors?\b|✖ \d+ problems? \([1-9]|\b\d+ offenses? detected|Checkstyle (?:rule )?violations|Lint found \w* ?errors|Please run .{0,40}(?:prettier|fmt|format)|\bcoverage\b.{0,80}(?:not met|not reached|does not meet|is less than|below)|No tests found|^CONFLICT \(|^diff --git |\b\d+ (?:\w+ severity )?vulnerabilities \(/i, "error: could not compile `shop` (lib) due to 2 previous errors"],
  ]),
];
