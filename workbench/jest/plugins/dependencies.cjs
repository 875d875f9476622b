require('esbuild-register');
module.exports = require('../dependencies');
