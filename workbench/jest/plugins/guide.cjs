module.exports = require('./load.cjs')('start/watch-plugin.ts').GuidePlugin;
