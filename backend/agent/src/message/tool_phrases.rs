//! The phrases by which a message points to a tool.

use super::Message;

/// Each tool with the phrases that point to it.
const TOOL_PHRASES: [(&str, &str); 16] = [
    (
        "goal_loop_start",
        "keep going|keep at it|keep working|carry on until|carry on without|continue until|work until|work on it until|\
         dont stop|do not stop|goal loop",
    ),
    (
        "set_place",
        "live in|living in|based in|garden is in|allotment is in|plot is in|we garden in|i garden in|we are in|i am in|\
         location|located|where we are|where i am|nearest town|wohne|habite|vivo en|woon in",
    ),
    (
        "log_harvest",
        "picked|harvested|weighed|a harvest|harvest tally|harvest log|harvest book|harvest record|geerntet|gepfluckt|\
         recolte|cueilli|cosechado|coseche|recogido|geoogst|geplukt",
    ),
    (
        "add_journal_entry",
        "note|jot|journal|diary|logbook|write down|writing down|on record|record that|for the record|log that it|log that the|log that i|worth recording|observation|notiere|anota|noteer",
    ),
    (
        "add_seed_lot",
        "packet of|packets of|pack of|packs of|seed box|seed stash|seed tin|seed store|seed collection|seed list|seed inventory|seed stock",
    ),
    ("create_plant", "variety|varieties|cultivar|catalogue|catalog|plant list|list of plants"),
    ("clear_object", "clear|rid of|pull out|pull up|dig up|rip out|take out|empty the|empty both|strip"),
    ("replant", "replace|swap|make that|instead|replant|switch|ersetze|statt|remplace|reemplaza|cambia|vervang"),
    ("fill_region", "sow|fill|plant the|plant some|pflanze|siembra|planta|zaai"),
    (
        "plan_season",
        "plan the year|plan a year|plan this year|plan next year|plan our|plan my|plan the season|plan the whole|full plan|\
         a plan for|planting plan|years plan|growing year|years growing|whole season|household|family of|mouths|of us|\
         season plan|map out|adults|people to feed",
    ),
    ("create_object", "new bed|add a bed|new pot|add a pot|another bed|build|draw it|draw in"),
    (
        "update_object",
        "rename|call the|call it|call my|name the|name it|name to|label|labelled|labeled|be called|be named|renamed|\
         fleece|under a tunnel|wider|longer|resize",
    ),
    (
        "add_task",
        "remind|reminder|reminding|nag|me forget|to do list|todo|a to do|a nudge|nudge me|ping me|prompt me|prompting|\
         alert me|recurring|a task|new task|a job for|add a job|standing job|on my list|to my list|job list|task list|\
         on the calendar|in the calendar|my calendar|erinnere|rappelle|recuerdame|herinner",
    ),
    (
        "complete_task",
        "tick|ticked|cross off|cross it|cross that|check off|check it off|check that off|as done|off the list|off my list",
    ),
    ("update_planting", "sowing date|sown indoors|sowed indoors|started indoors|was started on|were started on"),
    ("undo", "undo|revert|put it back|ruckgangig|annule|deshaz"),
];
const PLANTS_ARE_GONE: &str =
    "compost heap|on the compost|in the compost|in the bin|all died|all dead|all gone|pulled them";

pub fn is_only_planting(tools: &[&str]) -> bool {
    tools.iter().all(|name| ["clear_object", "replant", "fill_region"].contains(name))
}

impl Message {
    pub(super) fn has_a_phrase_for(&self, tool: &str) -> bool {
        TOOL_PHRASES.iter().any(|(name, phrases)| *name == tool && self.has_a_phrase(phrases))
    }

    /// The tools that its phrases point to, for a message whose jobs could not be worked out.
    pub(super) fn tools_pointed_to(&self) -> Vec<&'static str> {
        let mut names =
            Vec::from_iter(TOOL_PHRASES.iter().map(|(name, _)| *name).filter(|name| self.has_a_phrase_for(name)));
        // The crop may stand between the verb and its "out": "take the spinach out".
        let takes_out = self.has_any("take pull dig rip") && self.has_any("out up") && self.names_a_crop();
        let are_gone = names.is_empty()
            && self.has_a_phrase(PLANTS_ARE_GONE)
            && self.names_a_crop()
            && self.new_crops().is_empty();
        if (takes_out || are_gone) && !names.contains(&"clear_object") {
            names.push("clear_object");
        }
        if self.has_any("move shift relocate") && self.names_a_crop() && !self.has_any("north south east west") {
            names.push("update_planting");
        }
        if self.has_any("delete") && self.objects_named.len() == 1 && self.growing_crops.is_empty() {
            names.push("delete_object");
        }
        if is_only_planting(&names) && self.beds.swap.is_some() {
            return vec!["replant"];
        }
        if is_only_planting(&names)
            && (self.beds.fills_an_empty_bed || self.beds.any_bed_will_do)
            && !names.contains(&"fill_region")
        {
            names.push("fill_region");
        }
        names
    }
}
