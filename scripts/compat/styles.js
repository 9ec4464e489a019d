// The features that a style sheet or a page uses, each as its line and its path in MDN's data.

import { parse, walk } from "css-tree";
import { known, mdn } from "./support.js";

// MDN files a function or a unit under its type, some levels down.
const types = (function below(path, group) {
  const names = Object.keys(group).filter((name) => name !== "__compat");
  return [path, ...names.flatMap((name) => below(`${path}.${name}`, group[name]))];
})("css.types", mdn.css.types).sort((a, b) => a.split(".").length - b.split(".").length);

const UNIT_FAMILIES = {
  cq: "container_query_length_units",
  dv: "viewport_percentage_units_dynamic",
  lv: "viewport_percentage_units_large",
  sv: "viewport_percentage_units_small",
};

/** The paths that a node may have, the likeliest first. */
function pathsOf(node, { atrule, rule, declaration }) {
  const value = `css.properties.${declaration?.property}.${node.name}`;
  switch (node.type) {
    case "Atrule":
    case "Rule":
      if (rule && rule !== node) return ["css.selectors.nesting"];
      return [`css.at-rules.${node.name}`];
    case "NestingSelector":
      return ["css.selectors.nesting"];
    case "Feature":
      return [`css.at-rules.${atrule.name}.${node.name}`];
    case "FeatureRange":
      return [`css.at-rules.${atrule.name}.range_syntax`];
    case "FeatureFunction":
      return ["css.at-rules.container.style_queries_for_custom_properties"];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${node.name}`];
    case "Nth":
      return node.selector ? ["css.selectors.nth-child.of_syntax"] : [];
    case "Declaration":
      return [`css.properties.${node.property}`];
    case "Identifier":
      return [value];
    case "Dimension":
      return [`css.types.length.${UNIT_FAMILIES[node.unit.slice(0, 2)] ?? node.unit}`];
    case "Function":
      if (node.children.first?.name === "from") return ["css.types.color.rgb.relative_syntax"];
      return [...types.filter((path) => path.endsWith(`.${node.name}`)), value];
    default:
      return [];
  }
}

export function usedByStyles(text, line = 1) {
  const used = [];
  // The parser's only gap is a nested rule that does not begin with "&", and Prettier finds typos.
  const onParseError = (error) => used.push({ line: error.line, path: "css.selectors.nesting" });
  const sheet = parse(text, { line, positions: true, parseCustomProperty: true, onParseError });
  walk(sheet, function (node) {
    const path = known(...pathsOf(node, this));
    if (path) used.push({ line: node.loc.start.line, path });
  });
  return used;
}

export function usedByPage(text) {
  const lineOf = (found) => text.slice(0, found.index).split("\n").length;
  const styles = [...text.matchAll(/<style>(.*?)<\/style>/gs)];
  const tags = [...text.matchAll(/<(\w+)([^>]*)>/g)].flatMap((tag) => {
    const element = `html.elements.${tag[1]}`;
    const names = tag[2].replace(/"[^"]*"/g, "").match(/[\w-]+/g) ?? [];
    const paths = names.map((name) =>
      known(`${element}.${name}`, `html.global_attributes.${name}`),
    );
    return [known(element), ...paths].filter(Boolean).map((path) => ({ line: lineOf(tag), path }));
  });
  return [...tags, ...styles.flatMap((style) => usedByStyles(style[1], lineOf(style)))];
}
