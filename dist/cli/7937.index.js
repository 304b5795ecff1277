"use strict";exports.id=7937,exports.ids=[7937],exports.modules={318:((O,o,n)=>{n.r(o),n.d(o,{renderPlan:()=>l});var _=n(1505),r=n(1878),d=n(1071);function l(t){if(t.length===0)return`No check would run.
`;const i=t.map(({id:u,severity:P,promoted:e,why:j,wanted:D="",needs:s=[],platforms:E})=>{const M=[s.length>0&&`after ${s.join(", ")}`,E&&`only on ${E.join(", ")}`];return[u,e?"promoted":P,(0,r.GX)(D),(0,r.GX)([j,...M].filter(Boolean).join("; "))]});return(0,_.z)(`${(0,d.R)([["CHECK","SEVERITY","WANTED","WHY"],...i]).join(`
`)}
`)}})};
