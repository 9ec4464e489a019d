const [array, set, element] = [[1], new Set([1]), document.createElement("div")];

Object.groupBy(array, String); // new
Object.hasOwn(array, 0);
Promise.withResolvers(); // new
Promise.any([]);
AbortSignal.any([]); // new
AbortSignal.timeout(1);
URL.canParse(""); // new
array.toReversed().toSorted().findLast(Boolean);
set.union(set); // new
set.values().map(String); // new
[...set.values()].map(String);
"".isWellFormed(); // new
({ union() {} }).union();
element.checkVisibility(); // new
element.showPopover(); // new
document.querySelector("a")?.checkVisibility(); // new
element.ariaLabel = "";
element.ariaBrailleLabel = ""; // new
requestIdleCallback(String); // new
window.requestIdleCallback(String); // new
new CompressionStream("gzip"); // new
structuredClone(array);
/(?<=a)b/; // new
new RegExp("(?<!a)b"); // new
/(?<name>a)b/u;
/[a--b]/v; // new
(class { static {} }); // new
