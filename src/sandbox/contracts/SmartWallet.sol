pragma solidity ^0.8.0;

import {Erc1271, Signatures} from "./Signatures.sol";

/// Accepts its owner's signature. Bytes after the first 65 are ignored, so that a signature can be
/// as long as a passkey wallet's.
contract SmartWallet is Erc1271 {
    address public immutable owner;

    constructor(address walletOwner) {
        owner = walletOwner;
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4) {
        bool valid = signature.length >= 65 && Signatures.isFrom(owner, digest, signature[:65]);
        return valid ? Erc1271.isValidSignature.selector : bytes4(0xffffffff);
    }
}
