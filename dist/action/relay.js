import{startRelay as a}from"./bundle.js";await a();
