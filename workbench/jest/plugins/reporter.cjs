require('esbuild-register');
module.exports = require('../reporter').TaskReporter;
