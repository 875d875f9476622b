require('esbuild-register');
module.exports = require('../start/watch-plugin').GuidePlugin;
