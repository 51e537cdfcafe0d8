"""The levels' names, from the easiest to the hardest."""

from typing import Final

_NAMES: Final = {
    # A night in the wires.
    "classic": """
        First Spark, Dial Tone, Handshake, Warm Boot, Patch Cable,
        Open Port, Short Hop, Loopback, Local Call, Relay Race,
        Crosstalk, Party Line, Busy Signal, Loose Wire, Side Channel,
        Switchboard, Long Distance, Static, Daisy Chain, Junction Box,
        Packet Loss, Bottleneck, Feedback, Trunk Line, Tripwire,
        Brownout, Ground Fault, Back Door, White Noise, Split Brain,
        Live Wire, Time to Live, Collision, Dead Letter, Overclock,
        Firewall, Race Condition, Air Gap, Blown Fuse, Deadlock,
        Ghost Signal, Arc Flash, Dark Fibre, Cascade, No Carrier,
        Meltdown, Kernel Panic, Blackout, Last Packet, Root
    """,
    # A voyage.
    "large": """
        Safe Harbour, Slack Water, Fair Wind, Cast Off, Shallows,
        Sandbar, Ferry Crossing, Morning Tide, Landfall, Trade Route,
        Headland, Salt Marsh, Causeway, Crosswind, Lighthouse,
        Estuary, Driftwood, Sea Fog, The Narrows, Open Water,
        Doldrums, Reef Knot, Ebb and Flow, Rip Current, Lee Shore,
        Dead Reckoning, Squall Line, Smugglers' Cove, Undertow, Blockade,
        Broadside, Pack Ice, False Beacon, Spring Tide, Marooned,
        Gale Warning, Wreckers' Coast, Rogue Wave, Taking Water, Cape Sorrow,
        Black Ice, Mutiny, Whirlpool, All Hands, Eye of the Storm,
        Full Fathom, The Trench, Leviathan, Last Lifeboat, Edge of the Chart
    """,
    # A journey outwards.
    "epic": """
        Lift-off, Low Orbit, Earthrise, Soft Landing, Solar Sail,
        Way Station, Slingshot, Red Dust, Twin Moons, Rubble Belt,
        Long Burn, Ring Shepherd, Ice Giant, Comet's Tail, Far Beacon,
        Heliopause, Cold Sleep, Parallax, Binary, Star Nursery,
        Dust Lane, Tidal Lock, Rogue Planet, Solar Flare, Open Cluster,
        Redshift, Ion Storm, Spiral Arm, Eclipse, White Dwarf,
        Decaying Orbit, Pulsar, Dark Nebula, Gravity Well, Roche Limit,
        Red Giant, Hull Breach, Magnetar, Galactic Core, Supernova,
        Dark Matter, The Great Void, Quasar, Gamma Burst, Escape Velocity,
        Accretion, Event Horizon, Singularity, Heat Death, Last Light
    """,
}

LEVEL_NAMES: Final = {
    size: [name.strip() for name in text.split(",")] for size, text in _NAMES.items()
}
