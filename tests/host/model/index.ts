// The part of the `obsidian` module that needs no DOM. Unit tests get this when they import 'obsidian'.
export { App } from './app';
export { Component, MarkdownRenderChild } from './component';
export { Events } from './events';
export { normalizePath, TAbstractFile, TFile, TFolder } from './files';
export { getFrontMatterInfo, parseYaml, stringifyYaml } from './frontmatter';
export { getLinkpath, parseLinktext } from './links';
export { MarkdownView } from './markdown-view';
export { Plugin } from './plugin';
export { Vault } from './vault';
