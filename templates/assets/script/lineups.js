// An address without a round shows the next one, and would go on to another as line-ups are revealed.

const address = document.getElementById("lineups-heading")?.dataset.address;
if (address) history.replaceState(null, "", address);
