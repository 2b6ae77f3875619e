// The packaging of electron-builder.yml, less the one fuse that Electron has only since version 29.
const fs = require('node:fs');
const { parse } = require('yaml');

module.exports = parse(fs.readFileSync('electron-builder.yml', 'utf8'));
delete module.exports.electronFuses.grantFileProtocolExtraPrivileges;
