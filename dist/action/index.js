import{startMainStep as t}from"./bundle.js";await t();
